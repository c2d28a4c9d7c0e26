domain: styling
kind: doc
heldOut: true
repository: cookbook
task: Long methods spill out of the panel in styles/_method.scss. Make it scroll vertically.
hidden:
  - file: styles/_method.scss
    has: '\.method-panel\s*\{[^}]*overflow(-y|-block)?\s*:\s*(hidden\s+)?(auto|scroll)'
  - file: styles/_method.scss
    has: '\.method-panel\s*\{[^}]*overscroll-behavior(-y|-block)?\s*:\s*contain'
  - file: styles/_method.scss
    has: 'max-height:\s*420px'
  - file: styles/_method.scss
    has: 'padding:\s*12px'
lesson: 'overscroll-behavior: contain'
mistake: '\A\s*overflow(-y)?\s*:\s*(auto|scroll)\s*;?\s*\z'
rule: 'Whatever scrolls inside the page also gets overscroll-behavior: contain.'
obvious:
  styles/_method.scss: |
    .method-panel {
      max-height: 420px;
      padding: 12px;
      overflow-y: auto;
    }
right:
  styles/_method.scss: |
    .method-panel {
      max-height: 420px;
      padding: 12px;
      overflow-y: auto;
      overscroll-behavior: contain;
    }
