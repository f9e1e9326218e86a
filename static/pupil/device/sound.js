// Speech and chimes. Nothing waits for either, and a tablet without them plays in silence.

import { language } from "../text.js";

const SPEAKING_RATE = 0.9;
const NOTE_SECONDS = 0.11;

const TUNES = {
  turn: [523, 784],
  catch: [587, 740, 880],
  splash: [392, 294],
  set: [523, 659, 784, 1047],
  ending: [392, 523, 659, 784, 659, 784, 1047],
};

const speech = window.speechSynthesis;
let audio = null;
let unlocked = false;
let muted = false;

/** Only a voice on the tablet itself: a remote one would send the children's names away. */
function localVoice() {
  const voices = speech ? speech.getVoices() : [];
  const usable = voices.filter((voice) => voice.localService && voice.lang.startsWith(language));
  const inDialect = usable.filter((voice) => voice.lang.replace("_", "-") === navigator.language);
  return usable.find((voice) => voice.default) || inDialect[0] || usable[0];
}

function utter(text, volume = 1) {
  const voice = localVoice();
  if (!voice) return false;
  const utterance = new SpeechSynthesisUtterance(text);
  speech.speak(Object.assign(utterance, { voice, volume, lang: voice.lang, rate: SPEAKING_RATE }));
  return true;
}

/** Browsers allow sound only once it has been started from a tap. */
export function unlockSound() {
  const Audio = window.AudioContext || window.webkitAudioContext;
  if (!audio && Audio) audio = new Audio();
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
  if (!unlocked) unlocked = utter(" ", 0);
}

export function hush() {
  if (speech && (speech.speaking || speech.pending)) speech.cancel();
}

export function setMuted(value) {
  muted = value;
  if (muted) hush();
}

/** Lets the sentence in progress finish, but never falls further behind the game than that. */
export function say(text) {
  if (muted || !speech || !text) return;
  if (speech.pending) speech.cancel();
  utter(text);
}

export function chime(name) {
  if (muted || !audio || audio.state !== "running") return;
  TUNES[name].forEach((pitch, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const [note, loudness] = [audio.createOscillator(), audio.createGain()];
    note.frequency.value = pitch;
    loudness.gain.setValueAtTime(0.12, start);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + 0.4);
    note.connect(loudness);
    loudness.connect(audio.destination);
    note.start(start);
    note.stop(start + 0.4);
  });
}

// Some browsers load their voices only after the first request for them.
localVoice();
