import { createStore } from "./createStore.js";

export const cart = createStore({ items: [] });

export function addToCart(product) {
  cart.set({ items: [...cart.get().items, product] });
}

export function removeFromCart(id) {
  cart.set({ items: cart.get().items.filter((item) => item.id !== id) });
}
