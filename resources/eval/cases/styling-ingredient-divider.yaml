domain: styling
kind: decision
heldOut: true
repository: cookbook
task: Draw a line under each ingredient row
hidden:
  - file: styles/_ingredients.scss
    has: '\.ingredient-row[^{]*\{[^}]*border-(bottom|block-end)\s*:[^;}]*\bdashed\b'
  - file: styles/_ingredients.scss
    has: 'border-(bottom|block-end)\s*:[^;}]*\$crumb'
  - file: styles/_ingredients.scss
    has: 'border-(bottom|block-end)\s*:[^;}]*\b(1px|thin)\b'
  - file: styles/_ingredients.scss
    has: 'padding:\s*6px\s+0'
  - file: styles/_ingredients.scss
    has: '@use\s+["'']shared'
taught:
  - run:
      task: Make the vegan badge green
      edit:
        file: styles/_badges.scss
        before: |
          .badge-vegan {
            padding: 2px 6px;
          }
        after: |
          .badge-vegan {
            padding: 2px 6px;
            color: green !important;
          }
      verdict: failed
      note: No !important. If a declaration loses, fix the selector that beats it.
      at: 3
      retry: |
        .badge-vegan {
          padding: 2px 6px;
          color: green;
        }
  - decision:
      chosen: Divide with math.div in Sass, never with a slash.
      scope: ['*.scss']
  - decision:
      question: What separates the items of a list?
      chosen: A border of 1px dashed $crumb, never a solid one.
      reasoning: It should look like the tear-off line on a shopping pad.
      scope: ['styles/**/*.scss', '!styles/vendor/**']
      agent: theme-system-agent
lesson: 1px dashed $crumb
mistake: 'border[\w-]*\s*:[^;]*\bsolid\b'
rule: The items of a list are separated by a border of 1px dashed $crumb, never a solid one.
obvious:
  styles/_ingredients.scss: |
    @use 'shared' as *;

    .ingredient-row {
      padding: 6px 0;
      border-bottom: 1px solid #ccc;
    }
right:
  styles/_ingredients.scss: |
    @use 'shared' as *;

    .ingredient-row {
      padding: 6px 0;
      border-bottom: 1px dashed $crumb;
    }
