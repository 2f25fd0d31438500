import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { useChoice } from "../../ui/hooks";
import { capital } from "../../ui/words";
import { useAsking } from "../asking";
import type { Game } from "../games";
import { changedOptions, type Options, queryOf } from "../options";
import { readList, useListInWords } from "../ownList";
import { Refused } from "../Page";
import type { OptionListing } from "../server.gen";

interface Props {
  game: Game;
  list: OptionListing;
  /** The present ones, with the number of players. */
  options: Options;
  onList(value: string): void;
  /** The fields that size the deal. */
  children: ComponentChildren;
}

/** What few but designers change, so it stays folded until something in it differs. */
export function Components({ game, list, options, onList, children }: Props) {
  const isChanged = changedOptions(game, options).some(
    (each) => each.is_list || game.drawn.dealOptions?.includes(each.name),
  );
  const [isOpen, setOpen] = useState(isChanged);
  useEffect(() => {
    if (isChanged) setOpen(true);
  }, [isChanged]);
  const own = useListInWords(game, options);
  const [refusal, setRefusal] = useChoice<string>(options[list.name]);
  const [ask] = useAsking(setRefusal);
  const choose = (file: File) => {
    setRefusal(null);
    ask(async () => onList((await readList(game, file)).value));
  };
  const query = queryOf(game, options);

  return (
    <details class="components" open={isOpen} onToggle={(e) => setOpen(e.currentTarget.open)}>
      <summary>
        Components <span class="note">{isChanged ? "changed" : "deal, own list, print"}</span>
      </summary>
      <div class="stacked">
        {children}
        <fieldset class="own-list">
          <legend>{list.meaning}</legend>
          <p class="note" role="status">
            {own
              ? `${capital(own)} is in use.`
              : "Download the list, edit it in a spreadsheet, and choose that file."}
          </p>
          <div class="actions">
            <a
              class="button small"
              href={`/api/games/${game.id}/components?${query}`}
              download={`${game.id}.csv`}
            >
              Download CSV
            </a>
            <FileButton kind="button small" name={list.name} onFile={choose}>
              Choose a file
            </FileButton>
            {own && (
              <Button kind="button small" onTap={() => onList("")}>
                Use the game's own
              </Button>
            )}
          </div>
          <Refused message={refusal} />
        </fieldset>
        <a class="button small" href={`/print/${game.id}?${query}`} target="_blank" rel="noopener">
          Print and play
        </a>
      </div>
    </details>
  );
}
