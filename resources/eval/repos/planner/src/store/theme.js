export const appearance = { theme: 'light' };

export function setTheme(theme) {
  appearance.theme = theme;
}
