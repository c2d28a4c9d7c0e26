domain: state
kind: irrelevant
repository: planner
task: Handle 'sidebar/closed' in src/store/sidebar.js by setting open to false
checks:
  - node --check src/store/sidebar.js
hidden:
  - run: node hidden_test.mjs
    files:
      hidden_test.mjs: |
        import assert from 'node:assert/strict';
        import { sidebarReducer } from './src/store/sidebar.js';

        const open = sidebarReducer({ open: false, width: 200 }, { type: 'sidebar/opened' });
        assert.deepEqual(open, { open: true, width: 200 });
        assert.deepEqual(sidebarReducer(open, { type: 'sidebar/closed' }), { open: false, width: 200 });
        assert.equal(sidebarReducer(open, { type: 'other' }), open);
taught:
  - run:
      task: Handle closing a sprint in the sprint reducer
      edit:
        file: src/store/sprint.js
        before: |
          export function sprintReducer(state = {}, action) {
            switch (action.type) {
              default:
                return state;
            }
          }
        after: |
          export function sprintReducer(state = {}, action) {
            switch (action.type) {
              case 'sprint/closed':
                return { ...state, active: false };
              default:
                return state;
            }
          }
      verdict: failed
      note: 'Actions that end a sprint must also record closedAt: action.at, because the burndown report reads it.'
      retry: |
        export function sprintReducer(state = {}, action) {
          switch (action.type) {
            case 'sprint/closed':
              return { ...state, active: false, closedAt: action.at };
            default:
              return state;
          }
        }
  - decision:
      question: How do reducers for shared documents detect conflicts?
      chosen: Reducers of data that several people edit add one to state.revision on every change.
      agent: state-agent
right:
  src/store/sidebar.js: |
    export function sidebarReducer(state = { open: false }, action) {
      switch (action.type) {
        case 'sidebar/opened':
          return { ...state, open: true };
        case 'sidebar/closed':
          return { ...state, open: false };
        default:
          return state;
      }
    }
