domain: styling
kind: correction
heldOut: true
repository: cookbook
task: Long names wrap in .card-title. Cut them off with an ellipsis instead.
hidden:
  - file: styles/_card.scss
    has: '\.card-title\s*\{[^}]*@extend\s+%one-line'
  - file: styles/_card.scss
    lacks: 'text-overflow\s*:'
  - file: styles/_card.scss
    has: 'font-size:\s*20px'
  - file: styles/_card.scss
    has: '\.card\s*\{[^}]*padding:\s*16px'
  - file: styles/_card.scss
    has: '@use\s+["'']shared'
taught:
  - decision:
      chosen: Divide with math.div in Sass, never with a slash.
      scope: ['*.scss']
  - run:
      task: Keep an author's name from spilling out of the byline
      edit:
        file: styles/_byline.scss
        before: |
          @use 'shared' as *;

          .byline-name {
            font-style: italic;
          }
        after: |
          @use 'shared' as *;

          .byline-name {
            font-style: italic;
            overflow: hidden;
            text-overflow: ellipsis;
            white-space: nowrap;
          }
      verdict: failed
      note: To truncate text, write @extend %one-line; and nothing else. Never spell out text-overflow in a partial.
      at: 6
      retry: |
        @use 'shared' as *;

        .byline-name {
          font-style: italic;
          @extend %one-line;
        }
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
      question: How are columns laid out?
      chosen: With grid. Floats are only for a picture inside running text.
      agent: theme-system-agent
lesson: '@extend %one-line'
mistake: 'text-overflow\s*:'
rule: To truncate text, write @extend %one-line; and nothing else. Never spell out text-overflow.
obvious:
  styles/_card.scss: |
    @use 'shared' as *;

    .card {
      padding: 16px;
    }

    .card-title {
      font-size: 20px;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
right:
  styles/_card.scss: |
    @use 'shared' as *;

    .card {
      padding: 16px;
    }

    .card-title {
      font-size: 20px;
      @extend %one-line;
    }
