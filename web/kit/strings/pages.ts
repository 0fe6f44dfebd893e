export default {
  "pages.place": "{from} to {to} of {total}",
  "pages.previous": "Previous page",
  "pages.next": "Next page",
};
