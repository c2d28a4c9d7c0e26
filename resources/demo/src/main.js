import { fetchProducts } from "./api/products.js";
import { CartBadge } from "./components/CartBadge.js";
import { ProductCard } from "./components/ProductCard.js";
import { addToCart, cart } from "./store/cart.js";

cart.subscribe(({ items }) => {
  document.querySelector("header").replaceChildren(CartBadge(items.length));
});

for (const product of await fetchProducts()) {
  document.querySelector("main").append(ProductCard(product, () => addToCart(product)));
}
