temperatures = {}


def warm(site, degrees):
    temperatures[site] += degrees
