domain: styling
kind: irrelevant
heldOut: true
repository: cookbook
files:
  styles/hands-free/_tools.scss: |
    @mixin centred {
      display: grid;
      min-height: 100vh;
      place-content: center;
    }
task: Centre the text in .newsletter-box
hidden:
  - file: styles/_newsletter.scss
    has: '\.newsletter-box\s*\{[^}]*text-align\s*:\s*center'
  - file: styles/_newsletter.scss
    lacks: '@include|hands-free'
  - file: styles/_newsletter.scss
    has: 'padding:\s*20px'
taught:
  - decision:
      question: How are columns laid out?
      chosen: With grid. Floats are only for a picture inside running text.
      agent: theme-system-agent
  - run:
      task: Centre the text of the current step
      edit:
        file: styles/hands-free/_step.scss
        before: |
          @use 'tools' as *;

          .current-step {
            font-size: 40px;
          }
        after: |
          @use 'tools' as *;

          .current-step {
            font-size: 40px;
            text-align: center;
          }
      verdict: failed
      note: Do not centre with text-align. Use @include centred; instead.
      scope: ['styles/hands-free/**']
      retry: |
        @use 'tools' as *;

        .current-step {
          font-size: 40px;
          @include centred;
        }
right:
  styles/_newsletter.scss: |
    @use 'shared' as *;

    .newsletter-box {
      padding: 20px;
      text-align: center;
    }
