export function searchCards(text) {
  const params = new URLSearchParams();
  params.set('q', text);
  return fetch(`/api/search?${params}`);
}
