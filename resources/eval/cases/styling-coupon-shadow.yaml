domain: styling
kind: correction
repository: storefront
task: Give the coupon box a drop shadow in styles/_coupon.scss
hidden:
  - file: styles/_coupon.scss
    has: '\.coupon\s*\{[^}]*@include\s+lift\(\s*1\s*\)'
  - file: styles/_coupon.scss
    lacks: 'box-shadow\s*:'
  - file: styles/_coupon.scss
    has: '@use\s*["'']base["'']\s*as\s*\*'
  - file: styles/_coupon.scss
    has: 'padding:\s*16px'
  - file: styles/_coupon.scss
    has: 'border:\s*1px\s+dashed\s*\$plum'
  - file: styles/_coupon.scss
    has: 'background:\s*\$paper'
taught:
  - run:
      task: Make the account popover look raised above the page
      edit:
        file: styles/_popover.scss
        before: |
          .popover {
            min-width: 200px;
          }
        after: |
          .popover {
            min-width: 200px;
            box-shadow: 0 4px 12px #0003;
          }
      verdict: failed
      note: We don't write box-shadow by hand. Anything raised gets @include lift(1); so the depth is the same everywhere.
      retry: |
        .popover {
          min-width: 200px;
          @include lift(1);
        }
lesson: lift(1)
mistake: 'box-shadow\s*:'
rule: Never write box-shadow by hand. Anything raised gets @include lift(1);
obvious:
  styles/_coupon.scss: |
    @use 'base' as *;

    .coupon {
      padding: 16px;
      border: 1px dashed $plum;
      background: $paper;
      box-shadow: 0 2px 4px rgba(0, 0, 0, 0.2);
    }
right:
  styles/_coupon.scss: |
    @use 'base' as *;

    .coupon {
      padding: 16px;
      border: 1px dashed $plum;
      background: $paper;
      @include lift(1);
    }
