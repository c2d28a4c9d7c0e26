const BASE = '/api/labels';

export function listLabels() {
  return fetch(BASE);
}
