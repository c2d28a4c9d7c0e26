def nights(check_in, check_out):
    return (check_out - check_in).days + 1


def stay_price(check_in, check_out, rate):
    return nights(check_in, check_out) * rate
