import type { ComponentChildren } from "preact";
import { Button } from "../../ui/Button";
import type { Kit } from "../server.gen";
import { Sheets } from "./Sheets";

/** The sheets, under a button that prints them. */
export function PrintKit({ kit, children }: { kit: Kit; children?: ComponentChildren }) {
  return (
    <main class="kit">
      <div class="panel">
        <p>
          {kit.game.title} at true size, for A4 or US Letter. Print at 100%, with the default
          margins.
        </p>
        <div class="actions">
          <Button primary onTap={() => print()}>
            Print
          </Button>
          {children}
        </div>
      </div>
      <Sheets kit={kit} />
    </main>
  );
}
