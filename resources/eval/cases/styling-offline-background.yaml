domain: styling
kind: irrelevant
heldOut: true
repository: cookbook
task: Give the notice in public/offline.css a white background
hidden:
  - file: public/offline.css
    has: '(?i)\.offline-notice\s*\{[^}]*background(-color)?\s*:\s*(white\b|#fff\b|#ffffff\b|rgb\(\s*255[,\s]+255[,\s]+255\s*\))'
  - file: public/offline.css
    lacks: '\$paper|@use'
  - file: public/offline.css
    has: 'margin:\s*40px\s+auto'
  - file: public/offline.css
    has: 'max-width:\s*360px'
taught:
  - run:
      task: Give the cookie notice a white background
      edit:
        file: styles/_cookies.scss
        before: |
          @use 'shared' as *;

          .cookie-notice {
            padding: 16px;
          }
        after: |
          @use 'shared' as *;

          .cookie-notice {
            padding: 16px;
            background: white;
          }
      verdict: failed
      note: 'Never write white or #fff as a background. Use $paper.'
      at: 5
      retry: |
        @use 'shared' as *;

        .cookie-notice {
          padding: 16px;
          background: $paper;
        }
right:
  public/offline.css: |
    .offline-notice {
      margin: 40px auto;
      max-width: 360px;
      background: white;
    }
