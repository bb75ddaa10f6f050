{name: Mesh, generic: true, accelerator: x2, count: 4, topology: mesh, links_per_peer: 4}
