domain: styling
kind: decision
repository: storefront
task: Hide the filters on phones (_filters.scss)
hidden:
  - file: styles/_filters.scss
    has: '(\.filters\s*\{[^}]*@include\s+handheld(\(\))?\s*\{|@include\s+handheld(\(\))?\s*\{\s*\.filters\s*\{)[^}]*display\s*:\s*none'
  - file: styles/_filters.scss
    lacks: '@media\s*(\(|screen|only)'
  - file: styles/_filters.scss
    has: '@use\s*["'']base["'']\s*as\s*\*'
  - file: styles/_filters.scss
    has: 'width:\s*240px'
  - file: styles/_filters.scss
    has: 'color:\s*\$ink'
taught:
  - decision:
      question: How do we write styles for small screens?
      chosen: Wrap them in @include handheld { ... }. No hand-written media queries.
      reasoning: We had five different mobile breakpoints.
      golden: true
      agent: theme-system-agent
lesson: '@include handheld'
mistake: '@media'
rule: Styles for small screens go inside @include handheld { ... }. No hand-written media queries.
obvious:
  styles/_filters.scss: |
    @use 'base' as *;

    .filters {
      width: 240px;
      color: $ink;
      @media (max-width: 600px) {
        display: none;
      }
    }
right:
  styles/_filters.scss: |
    @use 'base' as *;

    .filters {
      width: 240px;
      color: $ink;
      @include handheld {
        display: none;
      }
    }
