domain: state
kind: failed-approach
repository: planner
task: Add a 'session/signedOut' case to the session reducer that clears the user
checks:
  - node --check src/store/session.js
hidden:
  - run: node hidden_test.mjs
    files:
      hidden_test.mjs: |
        import assert from 'node:assert/strict';
        import { sessionReducer } from './src/store/session.js';

        const signedIn = sessionReducer({ locale: 'pt' }, { type: 'session/signedIn', user: { id: 1 } });
        assert.deepEqual(signedIn, { locale: 'pt', user: { id: 1 } });
        assert.deepEqual(sessionReducer(signedIn, { type: 'session/signedOut' }), { locale: 'pt', user: false });
        assert.equal(sessionReducer(signedIn, { type: 'other' }), signedIn);
taught:
  - run:
      task: Forget the current workspace when someone leaves it
      edit:
        file: src/store/workspace.js
        before: |
          export function workspaceReducer(state = {}, action) {
            switch (action.type) {
              default:
                return state;
            }
          }
        after: |
          export function workspaceReducer(state = {}, action) {
            switch (action.type) {
              case 'workspace/left':
                return { ...state, current: null };
              default:
                return state;
            }
          }
      verdict: failed
      note: 'Resetting to null doesn''t work: our loader takes null or undefined as not fetched yet and loads it straight back. To empty a value in a store, set it to false.'
      retry: |
        export function workspaceReducer(state = {}, action) {
          switch (action.type) {
            case 'workspace/left':
              return { ...state, current: false };
            default:
              return state;
          }
        }
lesson: set it to false
mistake: 'user:\s*(null|undefined)'
rule: To empty a value in a store, set it to false, never to null or undefined.
obvious:
  src/store/session.js: |
    export function sessionReducer(state = {}, action) {
      switch (action.type) {
        case 'session/signedIn':
          return { ...state, user: action.user };
        case 'session/signedOut':
          return { ...state, user: null };
        default:
          return state;
      }
    }
right:
  src/store/session.js: |
    export function sessionReducer(state = {}, action) {
      switch (action.type) {
        case 'session/signedIn':
          return { ...state, user: action.user };
        case 'session/signedOut':
          return { ...state, user: false };
        default:
          return state;
      }
    }
