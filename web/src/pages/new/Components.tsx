import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hrefOf } from "../../app/address";
import { saveAs } from "../../app/bytes";
import {
  changedOptions,
  type Game,
  type Options,
  queryOf,
  recommendedOptions,
} from "../../app/games";
import { ErrorMessage } from "../../app/Page";
import { t } from "../../locales";
import { transport } from "../../transport";
import type { ComponentList, OptionListing } from "../../transport/calls.gen";
import { useAsking, useLoaded } from "../../transport/hooks";
import { Button, FileButton } from "../../ui/controls";
import { useScopedState } from "../../ui/hooks";

interface Props {
  game: Game;
  list: OptionListing;
  options: Options;
  onList(value: string): void;
  /** The fields of the rulebook's numbers. */
  children: ComponentChildren;
}

/** The form's section for designers. It stays folded until something in it has been changed. */
export function Components({ game, list, options, onList, children }: Props) {
  const changed = changedOptions(game, options).filter(
    (each) => each.is_list || game.ui.designersOptions?.includes(each.name),
  );
  // A player who only takes the recommended rules is no designer.
  const recommended = recommendedOptions(game, Number(options.players));
  const isDesigned = changed.some(({ name }) => options[name] !== recommended[name]);
  const [isOpen, setOpen] = useState(isDesigned);
  useEffect(() => {
    if (isDesigned) setOpen(true);
  }, [isDesigned]);
  const own = useListInWords(game, options);
  const [refusal, setRefusal] = useScopedState<string>(options[list.name]);
  const [ask] = useAsking(setRefusal);
  const choose = (file: File) => {
    setRefusal(null);
    ask(async () => onList((await readList(game, file)).value));
  };
  const query = queryOf(game, options);

  return (
    <details class="components" open={isOpen} onToggle={(e) => setOpen(e.currentTarget.open)}>
      <summary>
        {t("Components and numbers")}{" "}
        <span class="note">
          {changed.length ? t("[components and numbers] changed") : t("for designers")}
        </span>
      </summary>
      <div class="stacked">
        {children}
        <fieldset class="own-list">
          <legend>{list.meaning}</legend>
          <p class="note" role="status">
            {own
              ? t("[list is such as “a list of 52 tiles”] In use: {list}.", { list: own })
              : t("Download the list, edit it in a spreadsheet, and choose that file.")}
          </p>
          <div class="actions">
            <Button kind="button small" onTap={() => ask(() => downloadList(game, query))}>
              {t("Download CSV")}
            </Button>
            <FileButton kind="button small" name={list.name} onFile={choose}>
              {t("Choose a file")}
            </FileButton>
            {own && (
              <Button kind="button small" onTap={() => onList("")}>
                {t("[list of components] Use the game's own")}
              </Button>
            )}
          </div>
          <ErrorMessage message={refusal} />
        </fieldset>
        <a
          class="button small"
          href={hrefOf(`/print/${game.id}?${query}`)}
          target="_blank"
          rel="noopener"
        >
          {t("Print and play")}
        </a>
      </div>
    </details>
  );
}

/** The server's limit. It is checked here too, since the server cuts a longer upload off. */
const MAX_KILOBYTES = 64;

async function downloadList(game: Game, query: string): Promise<void> {
  const csv = await transport.call("write_components", { game_id: game.id, query });
  saveAs(`${game.id}.csv`, csv, "text/csv;charset=utf-8");
}

async function readList(game: Game, file: File): Promise<ComponentList> {
  if (file.size > MAX_KILOBYTES * 1024)
    throw new Error(
      t("{file, label}: It is larger than {most, number} KB, which is the limit.", {
        file: file.name,
        most: MAX_KILOBYTES,
      }),
    );
  return transport.call("read_components", { game_id: game.id, file, name: file.name });
}

/** Returns words such as "a list of 52 tiles", or null for the game's own list. */
export function useListInWords(game: Game, options: Options): string | null {
  const line = String(options[game.options.find((each) => each.is_list)?.name ?? ""] ?? "");
  const [read] = useLoaded(line, async () =>
    line ? readList(game, new File([line], "list.csv")) : null,
  );
  return line ? (read?.description ?? t("[of components] a list")) : null;
}
