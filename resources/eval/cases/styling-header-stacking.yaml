domain: styling
kind: correction
repository: storefront
task: Product photos slide over the sticky site header when I scroll. Give the header a z-index.
hidden:
  - file: styles/_header.scss
    has: '\.site-header\s*\{[^}]*z-index\s*:\s*layer\(\s*["'']?chrome["'']?\s*\)'
  - file: styles/_header.scss
    lacks: 'z-index\s*:\s*\d'
  - file: styles/_header.scss
    has: '@use\s*["'']base["'']\s*as\s*\*'
  - file: styles/_header.scss
    has: 'position:\s*sticky'
  - file: styles/_header.scss
    has: 'top:\s*0'
  - file: styles/_header.scss
    has: 'background:\s*\$paper'
taught:
  - run:
      task: The cookie bar is hidden behind the carousel, bring it to the front
      edit:
        file: styles/_cookie-bar.scss
        before: |
          .cookie-bar {
            position: fixed;
            bottom: 0;
          }
        after: |
          .cookie-bar {
            position: fixed;
            bottom: 0;
            z-index: 9999;
          }
      verdict: failed
      note: 'No raw stacking numbers, that is how we ended up at 9999. Bars pinned to an edge of the screen use z-index: layer(chrome).'
lesson: layer(chrome)
mistake: 'z-index\s*:\s*\d'
rule: 'No raw stacking numbers. Bars pinned to an edge of the screen use z-index: layer(chrome).'
obvious:
  styles/_header.scss: |
    @use 'base' as *;

    .site-header {
      position: sticky;
      top: 0;
      z-index: 1000;
      background: $paper;
    }
right:
  styles/_header.scss: |
    @use 'base' as *;

    .site-header {
      position: sticky;
      top: 0;
      z-index: layer(chrome);
      background: $paper;
    }
