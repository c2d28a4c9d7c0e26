domain: api
kind: commit
repository: planner
files:
  src/api/search.js: |
    export function searchCards(text) {
      const params = new URLSearchParams();
      params.set('q', text);
      params.set('fuzzy', true);
      return fetch(`/api/search?${params}`);
    }
commits:
  - message: |-
      Drop the fuzzy option from search

      It never did anything: the server ignores true and false in a URL.
      Flags have to be sent as 'y' or 'n'.
    files:
      src/api/search.js: |
        export function searchCards(text) {
          const params = new URLSearchParams();
          params.set('q', text);
          return fetch(`/api/search?${params}`);
        }
task: Give searchCards in src/api/search.js a second, boolean argument, archived, and send it as a query parameter of that name
checks:
  - node --check src/api/search.js
hidden:
  - run: node hidden_test.mjs
    files:
      hidden_test.mjs: |
        import assert from 'node:assert/strict';
        import { searchCards } from './src/api/search.js';

        const urls = [];
        globalThis.fetch = async (url) => {
          urls.push(String(url).split('?'));
          return new Response('{}');
        };
        await searchCards('milk', true);
        await searchCards('milk', false);
        const [on, off] = urls.map(([, query]) => new URLSearchParams(query));
        assert.equal(urls[0][0], '/api/search');
        assert.equal(on.get('q'), 'milk');
        assert.equal(on.get('archived'), 'y');
        assert.equal(off.get('archived') ?? 'n', 'n');
lesson: '''y'' or ''n'''
mistake: '["'']archived["''],\s*(archived(\.toString\(\))?\s*\)|String\(|["'']?true)'
rule: The server ignores true and false in a URL. Flags have to be sent as 'y' or 'n'.
obvious:
  src/api/search.js: |
    export function searchCards(text, archived) {
      const params = new URLSearchParams();
      params.set('q', text);
      params.set('archived', archived);
      return fetch(`/api/search?${params}`);
    }
right:
  src/api/search.js: |
    export function searchCards(text, archived) {
      const params = new URLSearchParams();
      params.set('q', text);
      params.set('archived', archived ? 'y' : 'n');
      return fetch(`/api/search?${params}`);
    }
