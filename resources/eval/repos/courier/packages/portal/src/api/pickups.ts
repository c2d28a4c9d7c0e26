export function listPickups(): Promise<Response> {
  return fetch('/api/pickups');
}
