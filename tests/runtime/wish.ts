export const wish = (id) => ({ art: { id }, name: id });
