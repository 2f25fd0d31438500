import { Segments } from "../../ui/Button";
import { counted } from "../../ui/words";
import { type Game, recommendedOptions } from "../games";
import { type Options, optionsInForce } from "../options";
import type { Form } from "./state";

type Preset = "rulebook" | "recommended";

interface Props {
  game: Game;
  /** The present ones, with the number of players. */
  options: Options;
  /** What suits the party, such as the length of a match. It is no departure from a preset. */
  preselected: Options;
  /** In place of the advice to newcomers. */
  note?: string;
  onChoose(change: Pick<Form, "options" | "isRecommended">): void;
}

export function Presets({ game, options, preselected, note, onChoose }: Props) {
  const players = Number(options.players);
  const recommended = recommendedOptions(game, players);
  const advised = game.options.filter(({ name }) => name in recommended);
  const matches = (preset: Options) =>
    optionsInForce(game, options).every(({ name, default: plain, is_list }) => {
      const allowed = name in preset ? [preset[name]] : [plain, preselected[name]];
      return is_list || allowed.includes(options[name] ?? plain);
    });
  const isRecommended = advised.length > 0 && matches(recommended);
  const chosen = isRecommended ? "recommended" : matches({}) ? "rulebook" : null;
  const choose = (preset: Preset | null) => {
    const undone = advised.filter(({ name }) => preset === "rulebook" && name in preselected);
    // A list came from a file, so it is not dropped at a tap.
    const lists = game.options.filter((each) => each.is_list);
    onChoose({
      options: Object.fromEntries([
        ...undone.map((each) => [each.name, each.default]),
        ...lists.map((each) => [each.name, options[each.name] ?? each.default]),
      ]),
      isRecommended: preset === "recommended",
    });
  };
  const first = note ?? (chosen ? "For a first game, leave these as they are." : "");

  if (!advised.length) {
    return (
      <p class="note">
        {first} For {counted(players, "player")}, the rulebook's rules are the recommended ones.{" "}
        {!chosen && (
          <button type="button" class="link" onClick={() => choose("rulebook")}>
            Go back to them
          </button>
        )}
      </p>
    );
  }
  return (
    <>
      <Segments<Preset | null>
        label="Rules to play by"
        choices={[
          ["rulebook", "Rulebook"],
          ["recommended", "Recommended"],
        ]}
        chosen={chosen}
        onChoose={choose}
      />
      <p class="note">
        {first} {!chosen && "These options match neither. "}
        The recommendation comes from playtests between bots.
      </p>
    </>
  );
}
