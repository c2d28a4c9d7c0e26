export function CartBadge(count) {
  const badge = document.createElement("span");
  badge.className = "cart-badge";
  badge.textContent = `Cart (${count})`;
  return badge;
}
