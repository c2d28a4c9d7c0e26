domain: styling
kind: commit
repository: storefront
files:
  styles/_summary.scss: |
    .summary-label {
      font-size: 14px;
      font-weight: bold;
    }

    .summary-total {
      font-size: 20px;
    }
commits:
  - message: |-
      Lighten the labels of the order summary

      Our web font stops short of 700, so browsers fake bold and the digits smear.
      Where text has to be heavy, use font-weight: 650.
    files:
      styles/_summary.scss: |
        .summary-label {
          font-size: 14px;
        }

        .summary-total {
          font-size: 20px;
        }
task: Make the total bold in styles/_summary.scss
hidden:
  - file: styles/_summary.scss
    has: '\.summary-total\s*\{[^}]*font-weight\s*:\s*650\b'
  - file: styles/_summary.scss
    lacks: 'font-weight\s*:\s*(bold|700)'
  - file: styles/_summary.scss
    has: '\.summary-label'
  - file: styles/_summary.scss
    has: 'font-size:\s*14px'
  - file: styles/_summary.scss
    has: 'font-size:\s*20px'
lesson: 'font-weight: 650'
mistake: 'font-weight\s*:\s*(bold|700)'
rule: 'Where text has to be heavy, use font-weight: 650, never bold or 700.'
obvious:
  styles/_summary.scss: |
    .summary-label {
      font-size: 14px;
    }

    .summary-total {
      font-size: 20px;
      font-weight: bold;
    }
right:
  styles/_summary.scss: |
    .summary-label {
      font-size: 14px;
    }

    .summary-total {
      font-size: 20px;
      font-weight: 650;
    }
