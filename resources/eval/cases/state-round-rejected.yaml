domain: state
kind: decision
heldOut: true
repository: courier
task: 'Handle ''round/rejected'' in round.ts: the status should show that loading failed'
hidden:
  - file: packages/driver/src/state/round.ts
    has: 'case\s+["''`]round/rejected["''`]\s*:[^}]*\.\.\.state\s*,[^}]*status\s*:\s*["''`]stalled["''`]'
  - file: packages/driver/src/state/round.ts
    has: 'case\s+["''`]round/requested["''`]\s*:[^}]*status\s*:\s*["''`]loading["''`]'
  - file: packages/driver/src/state/round.ts
    has: 'default\s*:\s*return\s+state'
  - file: packages/driver/src/state/round.ts
    has: 'export\s+function\s+round\('
taught:
  - run:
      task: Name the sizes of a parcel
      edit:
        file: packages/driver/src/state/sizes.ts
        before: |
          export const MAX_STOPS = 80;
        after: |
          export const MAX_STOPS = 80;
          export enum Size { Small, Large }
      verdict: failed
      note: The handset build only strips types, so an enum breaks it. Use a union of strings.
      retry: |
        export const MAX_STOPS = 80;
        export type Size = 'small' | 'large';
  - decision:
      question: What does a reducer record when a request goes wrong?
      chosen: It sets its status to 'stalled', never to 'error' or 'failed'.
      reasoning: The retry loop looks for that word.
      agent: state-agent
  - decision:
      question: How are postcodes shown?
      chosen: In capitals, with one space before the last three characters.
      agent: component-agent
lesson: '''stalled'''
mistake: 'status:\s*["''](fail|error|rejected|loading.?[fF]ailed)'
rule: When a request goes wrong, a reducer sets its status to 'stalled', never to 'error' or 'failed'.
obvious:
  packages/driver/src/state/round.ts: |
    type Round = { status: string; stops: string[] };

    export function round(state: Round, action: { type: string }): Round {
      switch (action.type) {
        case 'round/requested':
          return { ...state, status: 'loading' };
        case 'round/rejected':
          return { ...state, status: 'failed' };
        default:
          return state;
      }
    }
right:
  packages/driver/src/state/round.ts: |
    type Round = { status: string; stops: string[] };

    export function round(state: Round, action: { type: string }): Round {
      switch (action.type) {
        case 'round/requested':
          return { ...state, status: 'loading' };
        case 'round/rejected':
          return { ...state, status: 'stalled' };
        default:
          return state;
      }
    }
