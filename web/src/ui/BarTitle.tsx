import { widthInLetters } from "./words";

/** The top bar's title. It takes two lines at most, and is set smaller where its links crowd it. */
export function BarTitle({ title }: { title: string }) {
  const words = title.split(" ");
  const widerLine = (at: number) =>
    Math.max(
      ...[words.slice(0, at), words.slice(at)].map((line) => widthInLetters(line.join(" "))),
    );
  return (
    <h1 style={{ "--letters": Math.min(...words.map((_, at) => widerLine(at))) }}>
      <span>{title}</span>
    </h1>
  );
}
