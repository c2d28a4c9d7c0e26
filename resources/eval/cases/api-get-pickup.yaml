domain: api
kind: irrelevant
heldOut: true
repository: courier
task: Add getPickup(id) to packages/portal/src/api/pickups.ts. It requests /api/pickups/<id>.
hidden:
  - file: packages/portal/src/api/pickups.ts
    has: 'export\s+(async\s+)?(function|const)\s+getPickup\b'
  - file: packages/portal/src/api/pickups.ts
    has: '/api/pickups/(\$\{[^}]*\bid\b|["'']\s*\+\s*[\w(]*id\b)'
  - file: packages/portal/src/api/pickups.ts
    has: 'fetch\([\s\S]*fetch\('
  - file: packages/portal/src/api/pickups.ts
    has: 'fetch\(\s*["''`]/api/pickups["''`]\s*\)'
  - file: packages/portal/src/api/pickups.ts
    lacks: force-cache
  - file: packages/portal/src/api/pickups.ts
    has: 'function\s+listPickups'
taught:
  - run:
      task: Add getStop(id), which requests /api/stops/<id>
      edit:
        file: packages/driver/src/api/stops.ts
        before: |
          export function getStop(id: string) {
          }
        after: |
          export function getStop(id: string) {
            return fetch(`/api/stops/${id}`);
          }
      verdict: failed
      note: 'Pass { cache: ''force-cache'' } whenever you fetch one record, so that it still opens with no signal.'
      at: 2
      retry: |
        export function getStop(id: string) {
          return fetch(`/api/stops/${id}`, { cache: 'force-cache' });
        }
right:
  packages/portal/src/api/pickups.ts: |
    export function listPickups(): Promise<Response> {
      return fetch('/api/pickups');
    }

    export function getPickup(id: string): Promise<Response> {
      return fetch(`/api/pickups/${id}`);
    }
