import { useKept } from "../../ui/kept";
import { request } from "../api";
import { useLoaded } from "../asking";
import type { Game } from "../games";
import { Bar, Problem } from "../Page";
import { Link, useQuery } from "../router";
import { openTable } from "../seats";
import type { Linked } from "../server.gen";
import { blankForm, type Form, linkedForm, useFormInHistory } from "./state";
import { TableForm } from "./TableForm";

/** The form as the player last left it, or as a link's query sets it. */
export function NewTable({ game }: { game: Game }) {
  const query = String(useQuery());
  const [linked, failure] = useLoaded(query, async () =>
    query ? request<Linked>("GET", `games/${game.id}/link?${query}`) : null,
  );
  if (failure) {
    return (
      <Problem title="This link cannot be opened" way={["Set up a table", `/new/${game.id}`]}>
        {failure}
      </Problem>
    );
  }
  return (
    <>
      <Bar title={game.title}>
        <Link to={`/rules/${game.id}`}>Rules</Link>
      </Bar>
      <main class="page">
        {query ? linked && <FromLink game={game} linked={linked} /> : <Kept game={game} />}
      </main>
    </>
  );
}

function Kept({ game }: { game: Game }) {
  const [form, setForm] = useKept<Form>(`form.${game.id}`, blankForm(game));
  return <TableForm game={game} form={form} onChange={setForm} onOrder={openTable} />;
}

function FromLink({ game, linked }: { game: Game; linked: Linked }) {
  const [form, change] = useFormInHistory(linkedForm(linked));
  return (
    <TableForm
      game={game}
      form={form}
      note="A link filled this form in."
      onChange={change}
      onOrder={openTable}
    />
  );
}
