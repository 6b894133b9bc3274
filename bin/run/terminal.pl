# Usage: terminal.pl copy-size GET SET    with a terminal on standard input, and another on standard output
#        terminal.pl type REQUEST         with the keys on standard input
# Makes the two calls on a terminal that neither Node nor stty can make. The numbers are those of the ioctls.
my ($verb, @requests) = @ARGV;
if ($verb eq 'copy-size') {
  my $size = "\0" x 8;
  ioctl(STDIN, $requests[0], $size) && ioctl(STDOUT, $requests[1], $size) or exit 1;
} else {
  open(my $terminal, '+<', '/dev/tty') or exit 1;
  while (sysread(STDIN, my $key, 1)) { ioctl($terminal, $requests[0], $key) or exit 1 }
}
