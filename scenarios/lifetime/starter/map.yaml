# ~ is water, = a bridge, and a letter the land of that district. x and y count from 0 at the top left.
districts: {h: Harbour, u: Uphill}
tiles:
  - "~hh~uu"
  - "~hh=uu"
  - "~~h~u~"
places:
  quay: {name: the quay, kind: quay, x: 1, y: 1}
  chapel: {name: the chapel, kind: church, x: 5, y: 0}
  cottages: {name: the cottages, kind: homes, x: 4, y: 2}
