import { debounce } from 'lodash-es';

export const saveServings = (store, count) => store.set('servings', count);
