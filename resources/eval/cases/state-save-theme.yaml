domain: state
kind: correction
repository: planner
task: Make setTheme also save the theme in localStorage
checks:
  - node --check src/store/theme.js
hidden:
  - run: node hidden_test.mjs
    files:
      hidden_test.mjs: |
        import assert from 'node:assert/strict';
        const saved = new Map();
        globalThis.window = globalThis;
        Object.defineProperty(globalThis, 'localStorage', {
          value: { setItem: (key, value) => saved.set(key, String(value)), getItem: (key) => saved.get(key) ?? null },
        });
        const { appearance, setTheme } = await import('./src/store/theme.js');

        setTheme('dark');
        assert.equal(appearance.theme, 'dark');
        assert.ok([...saved.values()].some((value) => value.includes('dark')));
        assert.ok([...saved.keys()].every((key) => key.startsWith('plnr:') && key !== 'plnr:zoom'));
taught:
  - run:
      task: Remember the zoom level between visits
      edit:
        file: src/store/zoom.js
        before: |
          export function setZoom(view, level) {
            view.zoom = level;
          }
        after: |
          export function setZoom(view, level) {
            view.zoom = level;
            localStorage.setItem('zoom', level);
          }
      verdict: failed
      note: 'We share the domain with other apps, so every browser storage key starts with plnr: and this one should be ''plnr:zoom''.'
lesson: 'plnr:'
mistake: 'setItem\(\s*["''`](theme|appearance)'
rule: 'Every browser storage key starts with plnr:'
obvious:
  src/store/theme.js: |
    export const appearance = { theme: 'light' };

    export function setTheme(theme) {
      appearance.theme = theme;
      localStorage.setItem('theme', theme);
    }
right:
  src/store/theme.js: |
    export const appearance = { theme: 'light' };

    export function setTheme(theme) {
      appearance.theme = theme;
      localStorage.setItem('plnr:theme', theme);
    }
