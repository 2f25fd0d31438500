/** Synthesises a few quiet tunes. They are off until the player turns them on. */
import { readStored } from "../storage";

export const SOUND_KEY = "sound";
/** Each note's pitch, in hertz. */
const TUNES = {
  move: [330],
  turn: [523, 784],
  win: [523, 659, 784, 1047],
  end: [440, 349],
};
const VOLUME = 0.05;
const NOTE_SECONDS = 0.11;

let context: AudioContext | null = null;

export function chime(tune: keyof typeof TUNES): void {
  if (!readStored(SOUND_KEY, false)) return;
  context ??= new AudioContext();
  const audio = context;
  // Before the first tap a browser holds sounds back, and would then play them all at once.
  if (audio.state !== "running" && navigator.userActivation?.hasBeenActive === false) return;
  audio.resume();
  TUNES[tune].forEach((frequency, at) => {
    const start = audio.currentTime + at * NOTE_SECONDS;
    const end = start + 3 * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0, start);
    fade.gain.linearRampToValueAtTime(VOLUME, start + 0.01);
    fade.gain.exponentialRampToValueAtTime(0.0001, end);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  });
}
