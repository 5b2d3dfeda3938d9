mod printable;
