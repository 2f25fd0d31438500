/** Words the page of credits. The licences themselves stay as their authors wrote them. */
import { parseReply, t } from "../locales";

const byId = (id: string) => document.getElementById(id) as HTMLElement;

const WORDS = {
  back: t("Back to the games"),
  title: t("Credits and licences"),
  games: t("The games"),
  terms: t(`These are unofficial versions. No designer or publisher has made or endorsed them.
    Colorful Clues may not be used commercially, and Elements only with its designer's approval.`),
  software: t("The software"),
};

document.title = `${WORDS.title} · prismbox`;
for (const [id, words] of Object.entries(WORDS)) byId(id).textContent = words;
for (const each of document.querySelectorAll<HTMLElement>("[data-message]"))
  each.textContent = parseReply<string>(each.dataset.message ?? "");
