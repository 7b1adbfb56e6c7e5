// Stands in for a device's voices, of which a browser without a desktop has none.
window.spoken = [];
window.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};
Object.defineProperty(window, "speechSynthesis", {
  value: {
    getVoices: () => [
      { name: "online", lang: "en-GB", localService: false, default: true },
      { name: "online", lang: "fr-FR", localService: false },
      { name: "German", lang: "de-DE", localService: true },
      { name: "English", lang: "en-US", localService: true },
      { name: "Spanish", lang: "es_MX", localService: true },
    ],
    speak(utterance) {
      window.spoken.push({ text: utterance.text, voice: utterance.voice.name });
      queueMicrotask(() => utterance.onend({}));
    },
    cancel() {},
  },
});
