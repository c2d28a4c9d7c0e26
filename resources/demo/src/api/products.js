import { request } from "./client.js";

export function fetchProducts() {
  return request("/products");
}

export function fetchProduct(id) {
  return request(`/products/${encodeURIComponent(id)}`);
}
