import { t } from "../../locales";

/** Tells a player what a playtest keeps of them. It comes before every way to a seat. */
export function Recorded() {
  return (
    <section class="recorded">
      <h3>{t("This is a playtest")}</h3>
      <p>
        {t(`Tables get different rules, and you are not told how yours differ. The designer
          gets every move and its time, whether the game was finished, and any rating or
          comment that you give.`)}
      </p>
      <p>
        {t(`Your name stays on this server, for the others at your table. It is not put in the
          results, and no other player sees what you write.`)}
      </p>
    </section>
  );
}
