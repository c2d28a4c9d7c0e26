domain: state
kind: amended
heldOut: true
repository: cookbook
task: saveServings writes on every keystroke. Debounce it.
hidden:
  - file: src/state/servings.js
    has: 'debounce\([\s\S]*,\s*(450|[A-Za-z_]\w*)\s*,?\s*(\)|\{)'
  - file: src/state/servings.js
    has: '[,=]\s*450\b'
  - file: src/state/servings.js
    lacks: '[,=]\s*(1200|[1-35]00|250|1000)\s*[,);]'
  - file: src/state/servings.js
    has: 'store\.set\(\s*["''`]servings["''`]\s*,\s*count\s*\)'
  - file: src/state/servings.js
    has: 'export\s+(const|function)\s+saveServings'
taught:
  - decision:
      question: How long do we debounce writes that follow a keystroke?
      chosen: Debounce them by 1200 ms.
      agent: state-agent
  - decision:
      question: How soon after typing stops is a value stored?
      chosen: A debounced write waits 450 ms.
      reasoning: With a longer wait, cooks closed the tab and lost the change.
      supersedes: 1
      agent: state-agent
lesson: 450 ms
superseded: 1200 ms
mistake: '\b(1200|[1-35]00|250|1000)\b'
rule: A debounced write waits 450 ms.
obvious:
  src/state/servings.js: |
    import { debounce } from 'lodash-es';

    export const saveServings = debounce((store, count) => store.set('servings', count), 300);
right:
  src/state/servings.js: |
    import { debounce } from 'lodash-es';

    export const saveServings = debounce((store, count) => store.set('servings', count), 450);
