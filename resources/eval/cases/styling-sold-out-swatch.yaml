domain: styling
kind: doc
repository: storefront
task: Dim the sold-out swatches so they look disabled
hidden:
  - file: styles/_swatch.scss
    has: '\.swatch-sold-out\s*\{[^}]*filter\s*:\s*saturate\(\s*(0?\.20?|20%)\s*\)'
  - file: styles/_swatch.scss
    lacks: 'opacity\s*:\s*0?\.'
  - file: styles/_swatch.scss
    has: 'width:\s*32px'
  - file: styles/_swatch.scss
    has: 'cursor:\s*pointer'
  - file: styles/_swatch.scss
    has: 'cursor:\s*not-allowed'
lesson: saturate(0.2)
mistake: 'opacity\s*:'
rule: 'Whatever a shopper cannot pick is washed out with filter: saturate(0.2). Never lower its opacity.'
obvious:
  styles/_swatch.scss: |
    .swatch {
      width: 32px;
      cursor: pointer;
    }

    .swatch-sold-out {
      cursor: not-allowed;
      opacity: 0.5;
    }
right:
  styles/_swatch.scss: |
    .swatch {
      width: 32px;
      cursor: pointer;
    }

    .swatch-sold-out {
      cursor: not-allowed;
      filter: saturate(0.2);
    }
