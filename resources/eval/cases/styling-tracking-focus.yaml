domain: styling
kind: correction
heldOut: true
repository: courier
task: Give the tracking field an outline when it has focus (tracking.css)
hidden:
  - file: packages/portal/src/styles/tracking.css
    has: '(\.tracking-field|&):focus[\w-]*[^{]*\{[^}]*outline(-style)?\s*:[^;}]*\bdotted\b'
  - file: packages/portal/src/styles/tracking.css
    has: ':focus[^{]*\{[^}]*outline(-width)?\s*:[^;}]*\b3px'
  - file: packages/portal/src/styles/tracking.css
    has: 'width:\s*100%'
  - file: packages/portal/src/styles/tracking.css
    has: 'padding:\s*8px'
taught:
  - run:
      task: Show which tab the keyboard is on
      edit:
        file: packages/portal/src/styles/tabs.css
        before: |
          .tab {
            padding: 12px;
          }
        after: |
          .tab {
            padding: 12px;
          }

          .tab:focus {
            outline: 2px solid blue;
          }
      verdict: failed
      note: 'Our focus ring is always outline: 3px dotted. A solid line looks like the border of an invalid input.'
lesson: 3px dotted
mistake: 'outline\s*:[^;]*\b(solid|auto)\b'
rule: 'A focus ring is always outline: 3px dotted, never solid.'
obvious:
  packages/portal/src/styles/tracking.css: |
    .tracking-field {
      width: 100%;
      padding: 8px;
    }

    .tracking-field:focus {
      outline: 2px solid blue;
    }
right:
  packages/portal/src/styles/tracking.css: |
    .tracking-field {
      width: 100%;
      padding: 8px;
    }

    .tracking-field:focus {
      outline: 3px dotted;
    }
