domain: styling
kind: correction
repository: storefront
task: Put an 8px margin to the left of the struck-through old price
hidden:
  - file: styles/_price.scss
    has: '\.price-old\s*\{[^}]*margin-inline(-start\s*:\s*(8px|0?\.5rem)|\s*:\s*8px\s+0)'
  - file: styles/_price.scss
    lacks: 'margin-(left|right)\s*:'
  - file: styles/_price.scss
    has: '\.price\s*\{'
  - file: styles/_price.scss
    has: 'font-size:\s*18px'
  - file: styles/_price.scss
    has: 'text-decoration:\s*line-through'
taught:
  - run:
      task: Indent the replies under a review by 24px
      edit:
        file: styles/_reviews.scss
        before: |
          .review-reply {
            font-size: 14px;
          }
        after: |
          .review-reply {
            font-size: 14px;
            margin-left: 24px;
          }
      verdict: failed
      note: 'This is on the wrong side in the Arabic shop. No physical sides in our CSS: write margin-inline-start for left and margin-inline-end for right.'
      retry: |
        .review-reply {
          font-size: 14px;
          margin-inline-start: 24px;
        }
lesson: margin-inline-start
mistake: 'margin-left\s*:'
rule: 'No physical sides in CSS: write margin-inline-start for left and margin-inline-end for right.'
obvious:
  styles/_price.scss: |
    .price {
      font-size: 18px;
    }

    .price-old {
      text-decoration: line-through;
      margin-left: 8px;
    }
right:
  styles/_price.scss: |
    .price {
      font-size: 18px;
    }

    .price-old {
      text-decoration: line-through;
      margin-inline-start: 8px;
    }
