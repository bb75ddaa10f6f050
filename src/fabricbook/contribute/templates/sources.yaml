sources:
  main:
    title:
    url:  # pin a repository file to a commit
    kind:  # primary (the maker or whoever measured) | secondary
    accessed: {today}
