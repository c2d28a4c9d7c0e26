domain: styling
kind: amended
repository: storefront
task: Add a transition to the wishlist heart in styles/_wishlist.scss so its colour fades on hover
hidden:
  - file: styles/_wishlist.scss
    has: '\.wishlist-heart(:hover)?\s*\{[^}]*transition(-duration)?\s*:\s*([^;}]*,\s*)?((color|all)\s+([a-z-]+\s+)?)?var\(\s*--motion\s*[,)]'
  - file: styles/_wishlist.scss
    lacks: '\$tempo-quick'
  - file: styles/_wishlist.scss
    has: '@use\s*["'']base["'']\s*as\s*\*'
  - file: styles/_wishlist.scss
    has: 'color:\s*\$mist'
  - file: styles/_wishlist.scss
    has: :hover
  - file: styles/_wishlist.scss
    has: 'color:\s*\$plum'
taught:
  - decision:
      question: How long is a colour transition on hover?
      chosen: Use $tempo-quick as the duration of every hover transition.
      reasoning: Fades should all feel the same.
      agent: theme-system-agent
  - decision:
      question: Where do animation timings come from?
      chosen: The duration of any transition is var(--motion), never a number or a Sass variable.
      reasoning: It drops to zero at run time for people who ask for reduced motion.
      supersedes: 1
      agent: theme-system-agent
lesson: var(--motion)
superseded: $tempo-quick
mistake: 'transition[^;]*(\dm?s\b|\$tempo-quick)'
rule: The duration of any transition is var(--motion), never a number or a Sass variable.
obvious:
  styles/_wishlist.scss: |
    @use 'base' as *;

    .wishlist-heart {
      color: $mist;
      transition: color 0.3s ease;
    }

    .wishlist-heart:hover {
      color: $plum;
    }
right:
  styles/_wishlist.scss: |
    @use 'base' as *;

    .wishlist-heart {
      color: $mist;
      transition: color var(--motion);
    }

    .wishlist-heart:hover {
      color: $plum;
    }
