# Usage: probe.pl REPORT [ARGUMENT...]
# Writes down all that a program can observe of how it was started. Node and sh would each change some of it first.
use POSIX;
my $report = shift;
my @lines = map { "argument $_" } @ARGV;
push @lines, map { "variable $_=$ENV{$_}" } sort keys %ENV;
for my $fd (0 .. 99) {
  open(my $file, '<&', $fd) or next;
  my $flags = fcntl($file, F_GETFL, 0);
  my $text = -t $file ? 'a terminal' : ($flags & O_ACCMODE) == O_RDONLY ? <$file> : 'for writing';
  push @lines, "descriptor $fd: $text" . ($flags & O_NONBLOCK ? ', not blocking' : '');
  close $file;
}
sigprocmask(SIG_BLOCK, POSIX::SigSet->new, my $mask = POSIX::SigSet->new);
ioctl(STDIN, $^O eq 'linux' ? 0x5413 : 0x40087468, my $size = "\0" x 8);
# sh complains in a deleted folder.
open(STDERR, '>', '/dev/null');
push @lines,
  'folder ' . join(' ', (stat '.')[0, 1]),
  'umask ' . umask,
  'ignored ' . join(' ', grep { ($SIG{$_} // '') eq 'IGNORE' } sort keys %SIG),
  'blocked ' . join(' ', grep { $mask->ismember($_) } 1 .. 31),
  'size ' . join(' ', unpack('S4', $size)),
  'in the foreground ' . (tcgetpgrp(0) == getpgrp),
  'settings ' . `stty -g`,
  `sh -c 'ulimit -a'`;
open(my $out, '>', $report) or die "$report: $!";
print $out map { s/\n$//r . "\n" } @lines;
