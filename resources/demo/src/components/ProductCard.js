import { formatPrice } from "../format.js";
import { Button } from "./Button.js";

export function ProductCard(product, onAdd) {
  const image = document.createElement("img");
  image.src = product.imageUrl;

  const title = document.createElement("h2");
  title.textContent = product.name;

  const card = document.createElement("article");
  card.className = "product-card";
  card.append(image, title, formatPrice(product.price), Button("Add", onAdd));
  return card;
}
