// What the visitor has chosen for every game, kept in the browser.

export const CHOICES = {
  lang: ["en", "hu"],
  theme: ["auto", "light", "dark"],
  speed: ["slow", "normal", "fast", "instant"],
} as const;

type Name = keyof typeof CHOICES;
export type Settings = { [N in Name]: (typeof CHOICES)[N][number] };

export const settings: Settings = {
  lang: navigator.language.startsWith("hu") ? "hu" : "en",
  theme: "auto",
  speed: "normal",
};

function take(name: Name, value: string | null): void {
  if (CHOICES[name].some((choice) => choice === value)) Object.assign(settings, { [name]: value });
}

try {
  for (const name of Object.keys(CHOICES) as Name[])
    take(name, localStorage.getItem(`philos-${name}`));
} catch {
  // A browser that keeps nothing gets the defaults.
}

export function choose(name: Name, value: string): void {
  take(name, value);
  try {
    localStorage.setItem(`philos-${name}`, value);
  } catch {
    // The choice then lasts as long as the tab.
  }
  dispatchEvent(new Event("settings"));
}

export const prefersDark = matchMedia("(prefers-color-scheme: dark)");

export function theme(): "light" | "dark" {
  if (settings.theme !== "auto") return settings.theme;
  return prefersDark.matches ? "dark" : "light";
}
