/** Keeps the best few of the items that it is offered, the best first, and of equals the earliest. */
export class Shortlist<Item extends { readonly value: number }> {
  readonly items: Item[] = [];
  private readonly room: number;

  constructor(room: number) {
    this.room = room;
  }

  offer(item: Item): void {
    const { items, room } = this;
    if (items.length === room && item.value <= items[room - 1].value) return;
    let place = Math.min(items.length, room - 1);
    for (; place > 0 && items[place - 1].value < item.value; place--) items[place] = items[place - 1];
    items[place] = item;
  }
}
