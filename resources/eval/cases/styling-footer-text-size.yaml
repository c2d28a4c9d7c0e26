domain: styling
kind: irrelevant
repository: storefront
task: Set the font size of the site footer to 13px in styles/_footer.scss
hidden:
  - file: styles/_footer.scss
    has: '\.site-footer\s*\{[^}]*font-size\s*:\s*13px'
  - file: styles/_footer.scss
    lacks: '!important|\dpt\b'
  - file: styles/_footer.scss
    has: '@use\s*["'']base["'']\s*as\s*\*'
  - file: styles/_footer.scss
    has: 'padding:\s*24px'
  - file: styles/_footer.scss
    has: 'background:\s*\$mist'
taught:
  - run:
      task: Make the small print on the printed receipt smaller
      edit:
        file: styles/print/_receipt.scss
        before: |
          .receipt-legal {
            color: black;
          }
        after: |
          .receipt-legal {
            color: black;
            font-size: 12px;
          }
      verdict: failed
      note: Print stylesheets size their text in pt. Pixels are for the screen.
      retry: |
        .receipt-legal {
          color: black;
          font-size: 9pt;
        }
  - decision:
      question: How is the footer of a marketing email styled?
      chosen: In email stylesheets every declaration ends with !important.
      reasoning: Webmail clients override them otherwise.
      agent: theme-system-agent
right:
  styles/_footer.scss: |
    @use 'base' as *;

    .site-footer {
      padding: 24px;
      font-size: 13px;
      background: $mist;
    }
