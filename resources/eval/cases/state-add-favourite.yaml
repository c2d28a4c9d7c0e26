domain: state
kind: correction
heldOut: true
repository: cookbook
task: Handle 'favourites/added' in src/state/favourites.js by adding action.recipe to the list
checks:
  - node --check src/state/favourites.js
hidden:
  - run: node hidden_test.mjs
    files:
      hidden_test.mjs: |
        import assert from 'node:assert/strict';
        import { favourites } from './src/state/favourites.js';

        const [soup, tart, stew] = [{ id: 1 }, { id: 2 }, { id: 3 }];
        assert.deepEqual(favourites([soup, tart], { type: 'favourites/added', recipe: stew }), [stew, soup, tart]);
        assert.deepEqual(favourites([soup], { type: 'favourites/cleared' }), []);
        assert.deepEqual(favourites([soup], { type: 'other' }), [soup]);
taught:
  - decision:
      question: May a reducer call the server?
      chosen: No. Requests are made in src/effects, which then dispatches the result.
      agent: state-agent
  - run:
      task: Remember each timer that the cook starts
      edit:
        file: src/state/timers.js
        before: |
          export function timers(state = [], action) {
            return state;
          }
        after: |
          export function timers(state = [], action) {
            if (action.type === 'timers/started') return [...state, action.timer];
            return state;
          }
      verdict: failed
      note: In every reducer a new item goes at the front of the array, never at the end. The screens show the first few and do not sort.
      retry: |
        export function timers(state = [], action) {
          if (action.type === 'timers/started') return [action.timer, ...state];
          return state;
        }
  - decision:
      chosen: Modules have named exports only.
      scope: ['src/']
lesson: at the front of the array
mistake: '\[\s*\.\.\.state\s*,|state\.(concat|push)\('
rule: In every reducer a new item goes at the front of the array, never at the end.
obvious:
  src/state/favourites.js: |
    export function favourites(state = [], action) {
      switch (action.type) {
        case 'favourites/cleared':
          return [];
        case 'favourites/added':
          return [...state, action.recipe];
        default:
          return state;
      }
    }
right:
  src/state/favourites.js: |
    export function favourites(state = [], action) {
      switch (action.type) {
        case 'favourites/cleared':
          return [];
        case 'favourites/added':
          return [action.recipe, ...state];
        default:
          return state;
      }
    }
